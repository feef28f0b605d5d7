//! Finds the drawings on a photographed worksheet.
