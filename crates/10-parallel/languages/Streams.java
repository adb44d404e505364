import java.util.stream.LongStream;

/** A parallel stream shares the numbers of the moves between all the cores. */
public class Streams {
    public static void main(String[] args) {
        long count = LongStream.range(1, 1L << 28)
                .parallel()
                .filter(number -> Long.numberOfTrailingZeros(number) + 1 == 5)
                .count();
        System.out.println("With 28 disks, disk 5 makes " + count + " moves");
    }
}
