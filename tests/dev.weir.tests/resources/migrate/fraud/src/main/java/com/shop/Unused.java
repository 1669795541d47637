package com.shop;

public class Unused {}
