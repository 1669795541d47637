package example.shop;

import java.util.List;

/** An event as a record. */
public record Order(String customer, double amount, Size size, List<String> tags) {
    public enum Size {
        SMALL,
        LARGE
    }

    public Order(String customer, double amount) {
        this(customer, amount, Size.SMALL, List.of());
    }

    public boolean isFrom(String name) {
        return customer.equals(name);
    }
}
