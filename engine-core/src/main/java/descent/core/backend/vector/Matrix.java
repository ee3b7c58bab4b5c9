package descent.core.backend.vector;

/** Where a matrix lies in the arena: the element or vector (r, c) is at {@code at + r * down + c * across}. */
record Matrix(int at, int down, int across) {
    int row(int row) {
        return at + row * down;
    }

    Matrix transposed() {
        return new Matrix(at, across, down);
    }

    Matrix moved(int distance) {
        return new Matrix(at + distance, down, across);
    }
}
