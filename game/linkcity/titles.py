"""The names in the built-in levels and decks. Files and boards keep them in English."""

from game.config.language import N_, at_the_table

BUILT_IN = frozenset(
    (
        *(N_("Autumn Break"), N_("Classic"), N_("Firefly Lake"), N_("Mountain Valley")),
        *(N_("Palm Island"), N_("River Town")),
        *(N_("City Hall"), N_("Boathouse"), N_("Owl Tower"), N_("Ski Lift"), N_("Surf Club")),
        *(N_("Standard"), N_("Fairy Tale"), N_("Moon Base")),
    )
)


def called(name: str) -> str:
    """In the table's language, unless it is somebody's own."""
    return at_the_table(name) if name in BUILT_IN else name
