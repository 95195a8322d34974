//! One row of a plain-text list, whether it was read from a table or from a free line.

#[derive(Default)]
pub struct ListRow {
    /// The cells of a table's row, or the possible patterns in a free line. A heading has no cells.
    pub cells: Vec<String>,
    /// The words of a heading or of a free line.
    pub name: String,
    pub in_table: bool,
}

impl ListRow {
    pub fn heading(text: &str) -> Self {
        Self {
            name: text.trim_start_matches(['#', '/']).to_owned(),
            ..Self::default()
        }
    }
}
