// Keep the work still to do on a stack, and the recursion becomes a loop.
#:property PublishAot=false

static void Solve(int disks)
{
    var stack = new Stack<Work>();
    stack.Push(new Tower(disks, 'A', 'C', 'B'));
    while (stack.TryPop(out var work))
    {
        switch (work)
        {
            case Disk(var disk, var from, var to):
                Console.Write($"Move disk {disk} from {from} to {to}");
                Console.WriteLine($"   (tasks left: {stack.Count})");
                break;
            case Tower(var size, var from, var to, var spare) when size > 0:
                stack.Push(new Tower(size - 1, spare, to, from)); // Step 3
                stack.Push(new Disk(size, from, to)); // Step 2
                stack.Push(new Tower(size - 1, from, spare, to)); // Step 1
                break;
        }
    }
}

int disks = args.Length > 0 ? int.Parse(args[0]) : 3;
Solve(disks);

abstract record Work;
record Tower(int Size, char From, char To, char Spare) : Work;
record Disk(int Size, char From, char To) : Work;
