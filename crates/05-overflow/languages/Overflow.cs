// A ulong wraps with no warning, unless we ask for a check.
#:property PublishAot=false

static ulong Count(int disks)
{
    if (disks == 0)
    {
        return 0;
    }
    ulong smaller = Count(disks - 1);
    return checked(2 * smaller + 1);
}

int disks = args.Length > 0 ? int.Parse(args[0]) : 63;
for (int size = disks; size < disks + 3; size++)
{
    try
    {
        Console.WriteLine($"count({size}) = {Count(size)}");
    }
    catch (OverflowException)
    {
        Console.WriteLine($"count({size}) does not fit");
    }
}
