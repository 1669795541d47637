package com.shop;

public class Scores {
    public static double of(double amount) {
        return amount / Limits.USUAL;
    }
}
