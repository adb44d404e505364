// To move a tower, move a smaller tower twice.
#:property PublishAot=false

static void Solve(int disks, char from, char to, char spare)
{
    if (disks == 0)
    {
        return;
    }
    Solve(disks - 1, from, spare, to);
    Console.WriteLine($"Move disk {disks} from {from} to {to}");
    Solve(disks - 1, spare, to, from);
}

int disks = args.Length > 0 ? int.Parse(args[0]) : 3;
Solve(disks, 'A', 'C', 'B');
