package dev.weir.plan.library;

/** A text that gives up once a regular expression has read it too often. */
public final class CountedText implements CharSequence {
    private static final long BASE_STEPS = 1_000_000;
    private static final long STEPS_PER_CHARACTER = 100;

    private final String text;
    private long stepsLeft;

    public CountedText(String text) {
        this.text = text;
        this.stepsLeft = BASE_STEPS + STEPS_PER_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--stepsLeft < 0) {
            throw new IllegalArgumentException("The regular expression takes too many steps on a text of "
                    + text.length() + " characters. Avoid a repeat inside a repeat, such as (a+)+.");
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
