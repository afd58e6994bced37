//! Attributes that hold many elements.
