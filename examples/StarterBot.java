// A correct Sea Battle bot to start from: it places at random and shoots at random.
//
//   seabattle check StarterBot.java

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

public class StarterBot {
    private static final int SIZE = 10;
    private static final Random RANDOM = new Random();

    /** Puts a ship in a random place, unless it would touch another. */
    private static boolean tryToPlace(char[][] field, int length) {
        int width = RANDOM.nextBoolean() ? length : 1;
        int height = length + 1 - width;
        int left = RANDOM.nextInt(SIZE - width + 1);
        int top = RANDOM.nextInt(SIZE - height + 1);
        for (int y = Math.max(top - 1, 0); y <= Math.min(top + height, SIZE - 1); y++) {
            for (int x = Math.max(left - 1, 0); x <= Math.min(left + width, SIZE - 1); x++) {
                if (field[y][x] == '1') return false;
            }
        }
        for (int y = top; y < top + height; y++) Arrays.fill(field[y], left, left + width, '1');
        return true;
    }

    private static char[][] randomFleet() {
        char[][] field = new char[SIZE][SIZE];
        for (char[] row : field) Arrays.fill(row, '0');
        // Longest first, there is always room for the next.
        for (int length : new int[] {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}) {
            while (!tryToPlace(field, length)) continue;
        }
        return field;
    }

    public static void main(String[] args) throws IOException {
        // With the seed that a referee gives, a game can be played again.
        String seed = args.length > 0 ? args[args.length - 1] : System.getenv("SEABATTLE_SEED");
        if (seed != null) RANDOM.setSeed(Long.parseLong(seed));

        List<Integer> targets = new ArrayList<>();
        for (int cell = 0; cell < SIZE * SIZE; cell++) targets.add(cell);
        Collections.shuffle(targets, RANDOM);

        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            switch (line.trim()) {
                case "Arrange!" -> {
                    for (char[] row : randomFleet()) System.out.print(new String(row) + "\n");
                }
                case "Shoot!", "Hit", "Kill" -> {
                    int cell = targets.remove(targets.size() - 1);
                    System.out.print((char) ('A' + cell % SIZE) + " " + cell / SIZE + "\n");
                }
                case "Win!", "Lose" -> {
                    return;
                }
                default -> { } // "Miss" and the enemy's shots need no answer.
            }
            System.out.flush(); // Without this the referee may never see the answer.
        }
    }
}
