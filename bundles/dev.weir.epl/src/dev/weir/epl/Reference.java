package dev.weir.epl;

/** A name in the text, and what it stands for. */
public record Reference(Location location, Symbol symbol) {
    public boolean isDeclaration() {
        return location.equals(symbol.declaration());
    }
}
