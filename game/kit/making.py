"""From an order to a PDF. Nothing heavy is imported until one is made."""

from game.kit.order import Order
from game.words import i18n


def make_kit(order: Order) -> bytes:
    """It takes seconds, and switches the language, so the window asks its worker."""
    from game.kit.document import pages
    from game.kit.pdf import write_pdf

    i18n.set_language(order.language)
    return write_pdf(pages(order), order)
