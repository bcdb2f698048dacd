"""All that players read goes through here, as whole sentences. It needs no Qt."""

from manor_desktop.words.translation import explain, listed, sentences, tr, trn, use_language

__all__ = ["explain", "listed", "sentences", "tr", "trn", "use_language"]
