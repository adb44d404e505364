// Each peg is a stack, and each move is a pop and a push.
#:property PublishAot=false

static void Solve(int disks, int from, int to, int spare, Stack<int>[] pegs)
{
    if (disks == 0)
    {
        return;
    }
    Solve(disks - 1, from, spare, to, pegs);
    if (pegs[to].TryPeek(out int top) && top < pegs[from].Peek())
    {
        throw new InvalidOperationException("illegal move");
    }
    int disk = pegs[from].Pop();
    pegs[to].Push(disk);
    Console.WriteLine($"Move disk {disk} from {"ABC"[from]} to {"ABC"[to]}");
    Console.WriteLine($"    [{string.Join(", ", pegs.Select(Show))}]");
    Solve(disks - 1, spare, to, from, pegs);
}

static string Show(Stack<int> peg) => $"[{string.Join(", ", peg.Reverse())}]";

int disks = args.Length > 0 ? int.Parse(args[0]) : 3;
var tower = new Stack<int>(Enumerable.Range(1, disks).Reverse());
Solve(disks, 0, 2, 1, [tower, new(), new()]);
