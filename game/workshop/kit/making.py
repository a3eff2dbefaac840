"""From an order to a PDF. Nothing heavy is imported until one is made."""

from game.words import i18n
from game.workshop.kit.order import Order


def make_kit(order: Order) -> bytes:
    """It takes seconds, and switches the language, so the window asks its worker."""
    from game.workshop.kit.document import pages
    from game.workshop.kit.pdf import write_pdf

    i18n.set_language(order.language)
    return write_pdf(pages(order), order)
