package hanoi_kit;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Stands in for `System.out`. Far more than anyone would read shrinks to a dot for each call, so
 * that debug prints are too cheap to fail a right answer.
 */
final class Prints extends PrintStream {
    private static final int MOST = 16 << 10;

    private final PrintStream real;
    /** How many bytes this case has printed. */
    int printed;

    Prints(PrintStream real) {
        super(real, false, StandardCharsets.UTF_8);
        this.real = real;
    }

    private boolean shrinks() {
        if (printed > MOST) {
            real.write('.');
        }
        return printed > MOST;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        if (!shrinks()) {
            real.write(bytes, start, Math.min(length, MOST + 1));
            real.flush();
            printed += length;
        }
    }

    @Override
    public void print(String text) {
        if (!shrinks()) {
            super.print(text);
        }
    }

    @Override
    public void println(String text) {
        if (!shrinks()) {
            super.println(text);
        }
    }

    @Override
    public void println(int number) {
        println((Object) number);
    }

    @Override
    public void println(long number) {
        println((Object) number);
    }

    @Override
    public void println(Object value) {
        if (!shrinks()) {
            super.println(value);
        }
    }

    @Override
    public PrintStream format(String format, Object... values) {
        return shrinks() ? this : super.format(format, values);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
