package hanoi_kit;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds and runs a typical answer, so that Java can list the classes to archive. */
final class Rehearsal {
    private static final String SOURCE = """
            import java.util.*;

            public class Typical {
                record Move(int disk, char from, char to) {}

                interface Visit { void move(Move move); }

                static Map<Integer, Long> memo = new HashMap<>();

                static long solve(List<Integer> disks, String[] pegs, Visit visit) {
                    if (disks.isEmpty()) return 0;
                    for (String peg : pegs) System.out.printf("%s %d%n", peg + 1, disks.size());
                    visit.move(new Move(disks.get(0), 'A', new Scanner("C").next().charAt(0)));
                    memo.computeIfAbsent(1, disk -> disks.stream().mapToLong(it -> it).sum());
                    return 1 + solve(disks.subList(1, disks.size()), pegs, visit);
                }
            }
            """;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of("Typical.java"), SOURCE);
        for (String style : new String[] {"watched", "traced"}) {
            Builder.main(new String[] {style, "Typical.java", "Typical.java", style});
        }
        String input = "secret trace\nsolve([1], [\"A\"])\n";
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        String signature = "solve(kept(list[int]), free(list[text]), visits(move))";
        Harness.main(new String[] {"traced", "Typical.java", "1024", "", signature});
    }
}
