"""A class's work as it arrives, sorted into students.

`entries` lists the files of a zip, and `platforms` knows how course platforms name them. `bundles`
gives each student their own, and `handins` reads those and picks what to review. `marks` is the
table for a gradebook.
"""
