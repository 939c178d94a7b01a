//! The geometry of a large wrapping board.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub row: u16,
    pub column: u16,
}

#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub rows: u16,
    pub columns: u16,
}

impl Grid {
    #[inline(always)]
    pub fn index(self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.columns) + usize::from(place.column)
    }

    #[inline]
    pub fn place(self, index: usize) -> Place {
        let (index, columns) = (index as u32, u32::from(self.columns));
        Place { row: (index / columns) as u16, column: (index % columns) as u16 }
    }

    /// Right, down, left and up.
    #[inline(always)]
    pub fn neighbours(self, Place { row, column }: Place) -> [Place; 4] {
        let next = |place: u16, size| if place + 1 == size { 0 } else { place + 1 };
        let previous = |place: u16, size: u16| if place == 0 { size - 1 } else { place - 1 };
        [
            Place { row, column: next(column, self.columns) },
            Place { row: next(row, self.rows), column },
            Place { row, column: previous(column, self.columns) },
            Place { row: previous(row, self.rows), column },
        ]
    }

    /// With nothing in the way.
    #[inline(always)]
    pub fn distance(self, from: Place, to: Place) -> u32 {
        let around = |apart: u16, size: u16| u32::from(apart.min(size - apart));
        around(from.row.abs_diff(to.row), self.rows)
            + around(from.column.abs_diff(to.column), self.columns)
    }
}
