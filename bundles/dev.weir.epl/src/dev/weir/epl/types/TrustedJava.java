package dev.weir.epl.types;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The JDK methods that a rule may call: those that compute a value and touch nothing. */
final class TrustedJava {
    private static final Set<String> VALUES = names(
            "java.lang.",
            "Math StrictMath String CharSequence Comparable Number"
                    + " Byte Short Integer Long Float Double Character Boolean Enum Record Object");
    private static final Set<String> UTILITIES = names(
            "java.util.",
            "Objects UUID Date Calendar GregorianCalendar TimeZone"
                    + " Locale Currency Optional Collection SequencedCollection List Set SortedSet NavigableSet Map Map$Entry SortedMap"
                    + " NavigableMap AbstractCollection AbstractList AbstractSet AbstractMap ArrayList LinkedList HashSet LinkedHashSet"
                    + " TreeSet HashMap LinkedHashMap TreeMap Collections Arrays Base64 Base64$Encoder Base64$Decoder");
    private static final Set<String> FORMATS =
            names("java.text.", "Format DateFormat SimpleDateFormat NumberFormat DecimalFormat");
    private static final Set<String> PACKAGES = names("java.", "math time time.format time.temporal time.chrono");

    private static final Set<String> OTHERS =
            names("java.", "sql.Timestamp net.URLEncoder net.URLDecoder util.concurrent.TimeUnit");

    /** These read system properties, or keep memory for ever. */
    private static final Set<String> BARRED = names("", "getInteger getLong getBoolean intern");

    private static final Pattern CHANGES_ITS_TARGET =
            Pattern.compile("(add|put|remove|retain|replace|set|merge|compute|poll|pop|push|offer).*");

    private TrustedJava() {}

    static boolean allows(Member member) {
        Class<?> owner = member.getDeclaringClass();
        String name = member.getName();
        if (member instanceof Method method
                && (method.getReturnType() == void.class || method.getReturnType() == Class.class)) {
            return false;
        }
        if (owner == System.class) {
            return name.equals("currentTimeMillis") || name.equals("nanoTime");
        }
        if (UTILITIES.contains(owner.getName())) {
            return !CHANGES_ITS_TARGET.matcher(name).matches();
        }
        return VALUES.contains(owner.getName()) && !BARRED.contains(name)
                || FORMATS.contains(owner.getName())
                || PACKAGES.contains(owner.getPackageName())
                || OTHERS.contains(owner.getName());
    }

    private static Set<String> names(String prefix, String names) {
        return Arrays.stream(names.split(" ")).map(name -> prefix + name).collect(Collectors.toUnmodifiableSet());
    }
}
