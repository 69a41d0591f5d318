"""Workbooks as Excel stores them: with shared strings, and dates as formatted numbers."""

import io
import zipfile

import xlsxwriter


def workbook(**sheets):
    """A sheet whose name begins with `Hidden` is."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "dd.mm.yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            if name.startswith("Hidden"):
                sheet.hide()
    return file.getvalue()


def rewritten(content, part, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as before,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for name in before.namelist():
            text = before.read(name).decode()
            after.writestr(name, text.replace(old, new) if name == part else text)
    return file.getvalue()
