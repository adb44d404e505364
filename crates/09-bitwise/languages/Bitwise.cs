// A move's number, written in binary, says what the move is.
#:property PublishAot=false

using System.Numerics;

static (int Disk, char From, char To) NthMove(int disks, ulong number)
{
    string pegs = disks % 2 == 1 ? "ABC" : "ACB";
    int disk = BitOperations.TrailingZeroCount(number) + 1;
    ulong leaves = (number & (number - 1)) % 3;
    ulong lands = ((number | (number - 1)) % 3 + 1) % 3;
    return (disk, pegs[(int)leaves], pegs[(int)lands]);
}

int disks = args.Length > 0 ? int.Parse(args[0]) : 3;
for (ulong number = 1; number < (1UL << disks); number++)
{
    var (disk, from, to) = NthMove(disks, number);
    string bits = number.ToString("b").PadLeft(disks, '0');
    Console.WriteLine($"{bits}  Move disk {disk} from {from} to {to}");
}
