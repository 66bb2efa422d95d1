#pragma once

// Written by `bench-book --positions 1000`.

#include <string_view>

namespace seabattle {

inline constexpr std::string_view kOpeningBookText =
    "C0oJ7oA7oH0oA3oJ3oD9oG9oE0oD1oB2oA1oC8oB9oH8oI9oI6oJ5oI4...xJ9..xI8..xA9oB8...xB8oC7oD8..xA8"
    "...xA0oB1oA2#C2...xA2#C2oA4...#C2oH8...#C2oG1...xC2oB1oB3.xB0..xA2..#D4..xD2oC1oE1oD0#F3...x"
    "B1..xD0..#F3oG2...xF0oE1oD0#B2oG2...xE2..xD0oG0#I2..xG0#B2I2..#B2.G0.#E2F2..#G2oI1oJ0...F0.x"
    "H9oF9oG8xG7.#I6..xE9#F7oI6...#F7oI6...xI9oF9xE9.#F7..xJ9#E7..#E7oD6...#E7oC8...#E7oC8oB9oD6."
    "....xC9oE9oD8xD7#B8oA9...#B6oH9...xF9xG9.#E7oB6...#I9oE7oB6....xB9oE9xF9.#I9oE7...xA9oE9#I9."
    ".#H9oI8oJ9....#I9oD7oE0....#H9oI8oF7....#H9oI8oF7oG8oE0...xH8..xI9..G9.xJ2oJ4oI3xH3#I1oD9oJ0"
    "oG9.....#G1oF0oG9oC9oB8......xJ5xJ6#H9oE9...#D9oH9oH4oG3oF0....xC9...#D9oH9oI8oH6oG7...xG9.."
    "xC9...xJ1oJ4xJ5#I9..#D9oG9oH6oH3oG2......xJ0oJ4#H3..#I9oF9oC9oB8.....#D9oG9oH3oG2oF0oG1....."
    "xC9...#D9oH9oI8oH5oG6...xG9..xC9...#D9oH9oI8oH5oI6oG7oF8....xI7oH8...xG9oI9.xI9...xC9oE9.xB9"
    "....xA2oA4oB3xC3xD3.#B1oJ3...#D1oE0oJ3..xD2...xA5xA6#C9oJ4oJ1....#J3..#J3xJ2...xA1oA4xA5#B9o"
    "E9...#J3..xA0oA4#J4oJ1...#J4oJ1oB9oE9.....#J3..#J3xJ2...#J3xJ2oJ4.xJ1...J3.xG0oI0oH1xH2xH3#J"
    "2oJ5...#J2oJ4oA3oG9oD9....xJ1...#J3oJ1oA3oD9oH9oI8oF3oF0....xC9..xA2..xJ0xJ2#A3...#A3oD9...x"
    "J2oJ4.xJ1....xJ0#A3oD9oG9oJ4oI2oH3oF2oI6....xJ3..xH9..xC9..xA2oA4.xA1....#J4oA3oG9oC9oB8oH2o"
    "I3...xD9..xH9..xA2..xJ3xJ5....xI0oF0xE0#J2oA1oA4oB9.....#J2oA3oD2oD9oG9...xA2..xJ1...xJ0oF0#"
    "J4oA4oA1oB9I9.....#J4oA4oA1oI2oI9oF9oC9....xA2..xA5..xJ3oJ5....#A3oD9oG9oJ4oG2oC8....xC9..xA"
    "2...#J2oA3oD9oH9oI8oJ4...xC9..xA2..xJ1oI2.xJ3....#J2oA3oD9oH9oI8oF2oJ5oI6...xH8..xG9..xC9xB9"
    "...xA2oA4.xA1...xJ1oJ3oI2#A3...xJ3oJ0#A3...#A3oF2...#A3...xA6oA8oB7xC7xD7#C9oF9oJ2oC5oI9...."
    "xB9...#C9oE9oJ3oG0oA3oI9...xJ2..xF9..xB9oD9.xD9..#G0J3...#D9oB9oJ2oA3oG0oH9oI8....xJ3..xA9xC"
    "9#G0J3...#A3..xC9oD8oE9..xB9....xA9#J3oG0oA3oF9oI9oC7oG8oB2oA1.....xE9..xA2..xH0oF0...xJ2oJ4"
    ".xJ1....#A3oH0oE9oJ3oH9oI8oC7oD8....xJ2..xF9..xG0oI0.xI0...xA2oA4.xA1....xA8oA5xA4#C9oJ2oA1o"
    "B2.....#C9oJ3oG0oG9oA1oC5oB0.....xJ2..xB9oD9..#J3...xA9oA5#A1oC7oJ2oF0.....#A2oB1oA0oE9oH0oH"
    "9oI8......xA1...#G0oJ3oF9oA1oC6oI9oH8....xE9..xJ2..xH0oF0....#C9oA2oH0oG9oJ3oB1oC4...xH9..xG"
    "0..xA1xA3...xB9oC8oD9..xD9..#A2...#C9oA3oG0oJ3oG9oC5oB4oH8oI9....xH9..xJ2..xH0oF0.xI0...xA2o"
    "A4.xA1...xB9oD9oC8xC7.#A3..xE9.#H9..xD9oA9#G0J3..xA9.#J3..#A3G9..#A3oG9.G9..C9.xJ6oJ8oI7xH7x"
    "G7#H9oE9oH0....#H9oF9oG0oJ3oA6oA3oC9....xH0..xE9..xI9xG9..#G0...#G9oC9oJ2xJ3xJ4...xD9oB9.xE9"
    "...xH9oF9.xI9....xJ9#G0oJ3oA6oD9oA3oH9oH5oI4oJ5....xA2..xC9oE9...xA7oA5...xJ2oJ4.xJ4...xH0oF"
    "0.xI0..#J2...#J2oA7oF9oA3oG0oC9oB8oH7oG8oJ5oB2....xC8..xB9..xH0oF0...xA2oA4.xA1...xE9oG9.xG9"
    "...xA6oA8.xA8..#C9..xJ3oJ1.xJ4..#H0...xJ8oJ5xJ4#H9oJ0oA7oF0oA4......#H9oD9oG0oA6oA3oH3oJ2..."
    "xA7..xH0..xC9..xI9oG9....xJ9oJ5#J2oH7oC9oF9oG8oH9.......#J2oC9xB9..xJ3...#G0oA6oD9oJ2oA3oH9o"
    "H6oG7....xJ3..xC9..xA7oA5...xH0oF0.xI0....#H9oJ2oA7oD9oA3oG0oH4oI3oH1...xH0..xA2..xC9oE9.xB9"
    "...xA6..xJ3oJ1.xJ1...xI9oH8oG9..xG9oJ9#G0....#J2...#H9oJ3oG0oA7oA3oD9oH5oI4oC8oB9oJ0...xH4.."
    "xI5..xC9oE9.xB9...xA2oA4.xA1...xA6oA8.xA8...xH0oF0oG1.xE0..xI0oF0....xJ2oJ4oI3..xJ4oJ1....xI"
    "9oG9oH8xH7#G0..#J2oC9...xF9.#C9..xG9oJ9#G0oJ3oD9....xJ9.#G0..#J2oC9...#J3oD9oG0oA6......xD0o"
    "B0oC1xC2xC3#A2oA5oH9oJ2oC9....xA1...#A2oA4oH0oD9oJ6oG9oJ3oA7...xJ7..xC9..xG0..xA5..xA1oA3.xA"
    "3.#H0A7..#J3oD9oG0A6..D9oJ3....#A3oA7oH0oA1oH9oD9oJ3oJ7oI8oE3....xC9..xG9..xA0.#J7..xG0xF0.."
    ".xA6oA8.xA5...xA2oA4oB3..xA1oA4.xA0...#A7...xA0#G0oJ3oG9oC9oJ6oA5oA8oC2oB6oI4oH5.....xA4..xJ"
    "7..xD9..xH9oF9...xJ2oJ4oI3..xJ1..#H1oD9...xH0oF0.xF0..#E2...#H0oC9oJ7xJ6oJ8.xJ8..#H9..xD9oB9"
    "oC8..xB9..#A7..xG0oI0oH1..xF0..#J2oC9....xB0oE0xF0#A2oJ0oH9oC9oA5oA8.....xA1...#A2oA6oD9oJ6o"
    "J2oG9oI0oE2oJ1.....xJ7..xC9..xA7oA5...xA1oA3.xA3..#A6oD9oJ6.....xA0oE0#H0oC2oA7oH9oA4oB3...."
    ".xI0...#H0oC9oA4oJ7oA7oB8oA9oJ4oJ1......xA3..xB9..xG0...#D9oJ6oA6oJ2oG9oI0oA2oD2oJ1....xH9.."
    "xJ3..xA7oA5...xJ7oJ5...xC9oE9.xB9..#J6...#A2oH0oC9oJ7xJ6..xD9oB9.xB9...xG0oI0.xI0...xA1oB2oA"
    "3xA4..xC2..xA3oA0#A7oG9.....#H0oA7....#A2oG0oC9oJ7oJ3xJ2oJ4.xJ1...xJ6oJ8oI7..xJ8...xD9oB9oC8"
    ".xA9#G9...xB9..#A7..xH0oF0oG1.xE0..xF0oI0.xE0...#E2..xA1oA3oB2xC2.#H0oA7oH9....xA4.#A7oH0..."
    "xA3oA0#G0oA6oJ3D9..A6oG0...xA0#A7..#G0oJ3oG9....#H0oA7oJ7H9..A7oH0...#G0oA6oJ7H9..A6..H0A2J2"
    "A7J7C9H9.";

}  // namespace seabattle
