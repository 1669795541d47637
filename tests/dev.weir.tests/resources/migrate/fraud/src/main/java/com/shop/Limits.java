package com.shop;

class Limits {
    static final double USUAL = 50;
}
