package example.shop;

/** Functions for rules to call. */
public final class Tax {
    private Tax() {}

    public static double gross(double net) {
        return net * 1.25;
    }

    public static String label(Purchase purchase) {
        return purchase.customer() + "/" + purchase.size();
    }
}
