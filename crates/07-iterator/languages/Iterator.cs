// An iterator method makes each move only when somebody asks for it.
#:property PublishAot=false

static IEnumerable<Move> Moves(int disks, char from, char to, char spare)
{
    if (disks == 0)
    {
        yield break;
    }
    foreach (var step in Moves(disks - 1, from, spare, to))
    {
        yield return step;
    }
    yield return new Move(disks, from, to);
    foreach (var step in Moves(disks - 1, spare, to, from))
    {
        yield return step;
    }
}

int disks = args.Length > 0 ? int.Parse(args[0]) : 3;
foreach (var (disk, from, to) in Moves(disks, 'A', 'C', 'B'))
{
    Console.WriteLine($"Move disk {disk} from {from} to {to}");
}

var start = Moves(64, 'A', 'C', 'B').Take(2).Select(step => step.Disk).ToList();
Console.WriteLine($"The legend starts with disks {start[0]} and {start[1]}");

record Move(int Disk, char From, char To);
