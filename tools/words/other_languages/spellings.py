"""Each language's rules of spelling. A pattern sees a word in the table's plain letters."""

from string import ascii_lowercase

from game.linkity.words.spelling import Spelling

SPELLINGS = {
    "de": Spelling(
        alphabet=ascii_lowercase + "äöüß",
        spelled_out={"ä": "ae", "ö": "oe", "ü": "ue"},
        endings=(
            (r"(.*)[ns]", ("",)),
            (r"(.*)(?:e|en|er|em|es|ern|ens)", ("",)),
            (r"(.*in)nen", ("",)),
            (r"(.*?)e?(?:st|t|te|ten|test|tet)", ("en",)),
            (r"ge(.*?)e?t", ("en",)),
            (r"(.*?)(?:er|e?st)e[mnrs]?", ("",)),
        ),
        by_ear=(("f", "v"), ("f", "ph"), ("i", "ie"), ("e", "ae"), ("ks", "chs"), ("oi", "eu")),
    ),
    "es": Spelling(
        alphabet=ascii_lowercase.replace("n", "nñ"),
        spelled_out={"ñ": "nn"},
        endings=(
            (r"(.*[aeiou])s", ("",)),
            (r"(.*[^aeiou])es", ("",)),
            (r"(.*)ces", ("z",)),
            (r"(.*)(?:ando|ad[oa]s?|aba[sn]?|abamos|amos|ais|aste|aron)", ("ar",)),
            (r"(.*)(?:iendo|id[oa]s?|emos|imos|eis|iste|ieron|iamos)", ("er", "ir")),
            (r"(.*[aei]r)(?:[ae]|a[sn]|emos|eis|ia[sn]?|[mts]e|nos|l[oae]s?)", ("",)),
            (r"(.*?)(?:c?it|isim)[oa]s?", ("", "o", "a", "e")),
        ),
        by_ear=(("b", "v"), ("v", "b"), ("y", "ll"), ("s", "z"), ("s", "c"), ("j", "g")),
    ),
    "fr": Spelling(
        endings=(
            (r"(.*)[sx]", ("",)),
            (r"(.*)aux", ("al", "ail")),
            (r"(.*)(?:ons|ez|ent|ai[st]|aient|ant|ees?|era[is]?|erons|erez|eront)", ("er",)),
            (r"(.*)iss(?:ons|ez|ent|ai[st]|aient|ant)", ("ir",)),
        ),
        by_ear=(("o", "eau"), ("o", "au"), ("f", "ph"), ("an", "en"), ("k", "qu"), ("s", "ss")),
    ),
}
