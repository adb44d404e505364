// With this setting, plain arithmetic throws an exception when it overflows.
#:property PublishAot=false
#:property CheckForOverflowUnderflow=true

ulong moves = ulong.MaxValue;
Console.WriteLine($"moves     = {moves}");
try
{
    Console.WriteLine($"moves + 1 = {moves + 1}");
}
catch (OverflowException)
{
    Console.WriteLine("moves + 1 throws OverflowException");
}
