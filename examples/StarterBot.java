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
    private static final Random RANDOM = new Random();

    // The classic game. A referee that holds another says so in a first line, "Rules size=8x8,...".
    private static int width = 10;
    private static int height = 10;
    private static String[] lengths = "4-3-3-2-2-2-1-1-1-1".split("-");
    private static String touch = "never";
    private static String turn = "hit-again";
    private static String tell = "sunk";

    private static void readRules(String pairs) {
        for (String pair : pairs.split(",")) {
            String value = pair.split("=")[1];
            switch (pair.split("=")[0]) {
                case "size" -> {
                    width = Integer.parseInt(value.split("x")[0]);
                    height = Integer.parseInt(value.split("x")[1]);
                }
                case "ships" -> lengths = value.split("-");
                case "touch" -> touch = value;
                case "turn" -> turn = value;
                case "tell" -> tell = value;
                default -> { }
            }
        }
    }

    /** The numbers from 0 up to count. */
    private static List<Integer> numbers(int count) {
        List<Integer> all = new ArrayList<>();
        for (int i = 0; i < count; i++) all.add(i);
        return all;
    }

    /** Whether a ship may cover that cell, beside those that are on the field. */
    private static boolean isFree(char[][] field, int x, int y) {
        if (x >= width || y >= height) return false;
        if (touch.equals("any")) return field[y][x] == '0';
        for (int v = Math.max(y - 1, 0); v <= Math.min(y + 1, height - 1); v++) {
            for (int u = Math.max(x - 1, 0); u <= Math.min(x + 1, width - 1); u++) {
                if (field[v][u] != '0' && (touch.equals("never") || u == x || v == y)) return false;
            }
        }
        return true;
    }

    /** Puts a ship at the first of the starts where it fits, if there is one. */
    private static boolean tryToPlace(char[][] field, int ship, boolean across,
                                      List<Integer> starts) {
        int length = Integer.parseInt(lengths[ship]);
        int dx = across ? 1 : 0;
        int dy = 1 - dx;
        char mark = touch.equals("any") || tell.equals("ship") ? (char) ('a' + ship) : '1';
        for (int start : starts) {
            int x = start % width;
            int y = start / width;
            int room = 0;
            while (isFree(field, x + room * dx, y + room * dy)) room++;
            if (room < length) continue;
            for (int i = 0; i < length; i++) field[y + i * dy][x + i * dx] = mark;
            return true;
        }
        return false;
    }

    private static char[][] randomFleet() {
        for (int attempt = 1; ; attempt++) {
            List<Integer> starts = numbers(width * height);
            // After so many attempts the fleet must be tight, so pack it from a corner.
            if (attempt < 100) Collections.shuffle(starts, RANDOM);
            List<Integer> ships = numbers(lengths.length);
            Collections.shuffle(ships, RANDOM);
            double shareAcross = RANDOM.nextDouble();
            char[][] field = new char[height][width];
            for (char[] row : field) Arrays.fill(row, '0');
            boolean fits = true;
            for (int ship : ships) {
                fits = fits && tryToPlace(field, ship, RANDOM.nextDouble() < shareAcross, starts);
            }
            if (fits) return field;
        }
    }

    private static void shoot(List<Integer> targets) {
        int cell = targets.remove(targets.size() - 1);
        System.out.print((char) ('A' + cell % width) + " " + cell / width + "\n");
    }

    public static void main(String[] args) throws IOException {
        // With the seed that a referee gives, a game can be played again.
        String seed = args.length > 0 ? args[args.length - 1] : System.getenv("SEABATTLE_SEED");
        if (seed != null) RANDOM.setSeed(Long.parseLong(seed));

        List<Integer> targets = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.trim().split(" ");
            switch (words[0]) {
                case "Rules" -> readRules(words[1]);
                case "Arrange!" -> {
                    for (char[] row : randomFleet()) System.out.print(new String(row) + "\n");
                    targets = numbers(width * height);
                    Collections.shuffle(targets, RANDOM);
                }
                case "Shoot!" -> {
                    int shots = words.length > 1 ? Integer.parseInt(words[1]) : 1; // "Shoot! 5"
                    for (int i = 0; i < shots; i++) shoot(targets);
                }
                case "Hit", "Kill" -> {
                    if (turn.equals("hit-again")) shoot(targets);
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
