"""The Grades page and its tabs, and changing the grade of one task."""
