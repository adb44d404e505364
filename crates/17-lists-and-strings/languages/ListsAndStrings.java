import java.util.Arrays;

/** A list is its first item, and then a shorter list. */
public class ListsAndStrings {
    static long total(int[] numbers) {
        if (numbers.length == 0) {
            return 0;
        }
        int[] rest = Arrays.copyOfRange(numbers, 1, numbers.length);
        return numbers[0] + total(rest);
    }

    static int count(char letter, String text) {
        if (text.isEmpty()) {
            return 0;
        }
        int inRest = count(letter, text.substring(1));
        if (text.charAt(0) == letter) {
            return inRest + 1;
        }
        return inRest;
    }

    static String reverse(String text) {
        if (text.isEmpty()) {
            return "";
        }
        return reverse(text.substring(1)) + text.charAt(0);
    }

    static long totalFrom(int[] numbers, int index) {
        if (index == numbers.length) {
            return 0;
        }
        return numbers[index] + totalFrom(numbers, index + 1);
    }

    static long totalByLoop(int[] numbers) {
        long soFar = 0;
        int index = 0;
        while (index < numbers.length) {
            soFar += numbers[index];
            index += 1;
        }
        return soFar;
    }

    public static void main(String[] args) {
        int size = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        int[] numbers = new int[size];
        for (int index = 0; index < size; index++) {
            numbers[index] = 10 * (index + 1);
        }
        System.out.println("By a loop: " + totalByLoop(numbers));
        System.out.println("By an index: " + totalFrom(numbers, 0));
        System.out.println("By first and rest: " + total(numbers));
        System.out.println("Count of s: " + count('s', "stressed"));
        System.out.println("Reversed: " + reverse("stressed"));
    }
}
