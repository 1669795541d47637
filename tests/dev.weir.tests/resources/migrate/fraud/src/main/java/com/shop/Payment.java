package com.shop;

public class Payment {
    private final String account;
    private final double amount;

    public Payment(String account, double amount) {
        this.account = account;
        this.amount = amount;
    }

    public String getAccount() {
        return account;
    }

    public double getAmount() {
        return amount;
    }
}
