import java.util.List;

public class FolderSize {
    /** A file with its size, or a folder with all that is in it. */
    sealed interface Entry permits File, Folder {}

    record File(long size) implements Entry {}

    record Folder(List<Entry> children) implements Entry {}

    /** The sizes of all the files in `entry`, added up. */
    static long totalSize(Entry entry) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static void main(String[] args) {
        Entry inner = new Folder(List.of(new File(4), new File(5)));
        Entry empty = new Folder(List.of());
        System.out.println(totalSize(new Folder(List.of(new File(3), inner, empty))));
    }
}
