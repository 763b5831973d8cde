"""Score sheets, laid out in millimetres, for a printer, a PDF or a picture."""
