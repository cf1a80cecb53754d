/// A cell's place, counted from zero at the top left.
public struct Point: Hashable, Sendable {
    /// The row.
    public var row: Int
    /// The column.
    public var column: Int

    /// Creates a point.
    @inlinable public init(row: Int = 0, column: Int = 0) {
        self.row = row
        self.column = column
    }

    package static func + (lhs: Point, rhs: Point) -> Point {
        Point(row: lhs.row + rhs.row, column: lhs.column + rhs.column)
    }

    package static func - (lhs: Point, rhs: Point) -> Point {
        Point(row: lhs.row - rhs.row, column: lhs.column - rhs.column)
    }
}

/// A number of rows and columns.
public struct Size: Hashable, Sendable {
    /// The height.
    public let rows: Int
    /// The width.
    public let columns: Int

    /// 24 rows of 80 columns.
    public static let standard = Size(rows: 24, columns: 80)

    /// Creates a size. A negative number counts as zero.
    @inlinable public init(rows: Int, columns: Int) {
        self.rows = max(rows, 0)
        self.columns = max(columns, 0)
    }
}

@usableFromInline package struct Rectangle {
    @usableFromInline package var origin: Point
    @usableFromInline package var size: Size

    @inlinable package init(origin: Point = Point(), size: Size) {
        self.origin = origin
        self.size = size
    }

    @inlinable package init(row: Int, column: Int, rows: Int, columns: Int) {
        self.init(origin: Point(row: row, column: column), size: Size(rows: rows, columns: columns))
    }

    @inlinable package var bottom: Int { origin.row + size.rows }
    @inlinable package var right: Int { origin.column + size.columns }

    package func contains(_ point: Point) -> Bool {
        point.row >= origin.row && point.row < bottom && point.column >= origin.column && point.column < right
    }

    package func inset(rows: Int, columns: Int) -> Rectangle {
        Rectangle(
            row: origin.row + rows, column: origin.column + columns, rows: size.rows - 2 * rows,
            columns: size.columns - 2 * columns)
    }

    func intersection(_ other: Rectangle) -> Rectangle {
        let row = max(origin.row, other.origin.row)
        let column = max(origin.column, other.origin.column)
        return Rectangle(
            row: row, column: column, rows: min(bottom, other.bottom) - row,
            columns: min(right, other.right) - column)
    }
}
