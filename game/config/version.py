"""The one place where the version is written. The wheel and the downloads take it from here."""

VERSION = "0.1.0"
