package example.shop;

import java.util.List;

/** An event as a record. */
public record Purchase(String customer, double amount, Size size, List<String> tags) {
    public enum Size {
        SMALL,
        LARGE
    }

    public Purchase(String customer, double amount) {
        this(customer, amount, Size.SMALL, List.of());
    }

    public boolean isFrom(String name) {
        return customer.equals(name);
    }
}
