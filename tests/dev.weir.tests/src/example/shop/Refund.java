package example.shop;

/** An event as a bean. */
public class Refund {
    private String customer;
    private double amount;

    public static Refund of(String customer, double amount) {
        Refund refund = new Refund();
        refund.setCustomer(customer);
        refund.setAmount(amount);
        return refund;
    }

    public String getCustomer() {
        return customer;
    }

    public void setCustomer(String customer) {
        this.customer = customer;
    }

    public double getAmount() {
        return amount;
    }

    public void setAmount(double amount) {
        this.amount = amount;
    }
}
