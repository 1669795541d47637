package dev.weir.ui.tests.driver;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.swing.KeyStroke;

/** The real keyboard, with a US layout. Keys go to whatever has the focus. */
public final class Keyboard {
    private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";
    private static final String UNSHIFTED = "`1234567890-=[]\\;',./";

    private Keyboard() {}

    public static void type(String text) {
        text.chars().forEach(c -> Input.send(robot -> chord(robot, keysFor((char) c))));
    }

    /** Presses a chord such as {@code Ctrl+Shift+F}, {@code Ctrl+/} or {@code Enter}. Names are {@link KeyEvent}'s. */
    public static void press(String chord) {
        Input.send(robot -> chord(robot, keysOf(chord)));
    }

    /** Holds keys down during a gesture, as for a Ctrl-click. */
    public static void holding(String chord, Runnable gesture) {
        List<Integer> keys = keysOf(chord);
        Input.send(robot -> keys.forEach(robot::keyPress));
        try {
            gesture.run();
        } finally {
            Input.send(robot -> keys.reversed().forEach(robot::keyRelease));
        }
    }

    private static void chord(Robot robot, List<Integer> keys) {
        keys.forEach(robot::keyPress);
        keys.reversed().forEach(robot::keyRelease);
    }

    private static List<Integer> keysOf(String chord) {
        return Arrays.stream(chord.split("\\+")).map(Keyboard::keyNamed).toList();
    }

    private static int keyNamed(String name) {
        if (name.length() == 1) {
            return keysFor(name.charAt(0)).getLast();
        }
        return name.equals("Ctrl")
                ? KeyEvent.VK_CONTROL
                : KeyStroke.getKeyStroke(name.toUpperCase(Locale.ROOT)).getKeyCode();
    }

    private static List<Integer> keysFor(char c) {
        int shifted = SHIFTED.indexOf(c);
        int key = KeyEvent.getExtendedKeyCodeForChar(shifted < 0 ? c : UNSHIFTED.charAt(shifted));
        return shifted >= 0 || Character.isUpperCase(c) ? List.of(KeyEvent.VK_SHIFT, key) : List.of(key);
    }
}
