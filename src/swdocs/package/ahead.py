"""Starts the slow work on plan sheets, so that it goes on while the documents are composed.

Inflating, drawing and encoding leave Python's lock free. Each has one thread.
"""

from concurrent.futures import Future, ThreadPoolExecutor

from swdocs.checks import sheets
from swdocs.documents import placed, statement
from swdocs.ordinance.model import DocumentName
from swdocs.readers.pdf_picture import Workers
from swdocs.results.case import Case


def work_ahead(case: Case, *, printing: bool) -> Future[None]:
    """The result is done once the sheets are drawn.

    `printing` says that every document will be written. Otherwise only an exhibit is ever drawn.
    """
    pictures = [
        placed.picture_of(case, sheet)
        for name in case.documents
        for sheet in placed.mapped_sheets(case, name)
    ]
    if printing and DocumentName.PLAN_STATEMENT in case.documents:
        pictures.append(statement.map_picture(case))
    if any(pictures):
        # Composing would otherwise stop to open these until PDFium had finished a drawing.
        for attachment in case.project.attachments:
            case.files.page_of(attachment)
    workers = Workers(ThreadPoolExecutor(1), ThreadPoolExecutor(1), ThreadPoolExecutor(1))
    for picture in filter(None, pictures):
        picture.draw_ahead(workers)
    drawn = workers.drawing.submit(lambda: None)
    sheets.read_ahead(case, workers.preparing)
    for worker in workers:
        worker.shutdown(wait=False)
    return drawn
