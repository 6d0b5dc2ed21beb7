"""A model's records beside the gold's."""

from presidio_map._util.phrases import plural
from presidio_map.read.spans.parse import Document, SpanFile

_MISSING_FIX = "Write a record for every document, with [] for no findings: a missing one is not the same."


def pair_documents(gold: SpanFile, model: SpanFile) -> list[tuple[Document, Document]]:
    """In the gold's order, so that all models get the same rows."""
    with_ids = [file for file in (gold, model) if any(document.id is not None for document in file.documents)]
    by_position = not with_ids and all(d.position is not None for file in (gold, model) for d in file.documents)
    if len(with_ids) == 2 or (by_position and _have_same_positions(gold, model)):
        pairs = _by_id(gold, model)
    else:
        pairs = _by_order(gold, model)
        # Equal texts prove an order as well as ids do.
        if with_ids and any(ours.text is None for _, ours in pairs):
            cause = (
                f"has no ids and {gold.records.name} has"
                if with_ids[0] is gold
                else f"has ids and {gold.records.name} has none"
            )
            raise model.records.error(
                cause, "Give both files an `id`, or both the text, so that the join can be checked."
            )
        places = [ours.position for _, ours in pairs if isinstance(ours.position, int) and ours.text is None]
        if places != sorted(places) and not by_position:
            fix = "Sort them, or give both files an `id`."
            raise model.records.error("has records that are numbered out of order, and no ids to join them by", fix)
    for theirs, ours in pairs:
        if ours.text is not None and ours.text != theirs.text:
            cause = f"has another text than its gold at {gold.records.name}, {gold.records.place(theirs.place)}"
            raise model.records.error(
                cause, "Run the model on the gold's own texts, under their ids or in their order.", ours.place
            )
    return pairs


def _have_same_positions(gold: SpanFile, model: SpanFile) -> bool:
    theirs, ours = ({str(document.position) for document in file.documents} for file in (gold, model))
    return theirs == ours and len(theirs) == len(gold.documents)


def _by_order(gold: SpanFile, model: SpanFile) -> list[tuple[Document, Document]]:
    for documents in (gold.documents, [document for document in gold.documents if not document.skipped]):
        if len(documents) == len(model.documents):
            return list(zip(documents, model.documents, strict=True))
    cause = f"has {plural(len(model.documents), 'record')} and {gold.records.name} has {len(gold.documents):,}"
    raise model.records.error(f"{cause}, with no ids to join them by", _MISSING_FIX)


def _by_id(gold: SpanFile, model: SpanFile) -> list[tuple[Document, Document]]:
    theirs, ours = _index(gold), _index(model)
    for key, document in theirs.items():
        if key not in ours and not document.skipped:
            cause = f"has no record for the document at {gold.records.name}, {gold.records.place(document.place)}"
            raise model.records.error(cause + _shown(key), _MISSING_FIX)
    for key, document in ours.items():
        if key not in theirs:
            cause = f"has a record{_shown(key)} that {gold.records.name} lacks"
            raise model.records.error(cause, "Give --gold the file that the model was run on.", document.place)
    return [(document, ours[key]) for key, document in theirs.items() if key in ours]


def _shown(key: str) -> str:
    """An id may be a name or an address, so only a short number is shown."""
    return f" (id {key})" if key.isdigit() and len(key) < 7 else ""


def _index(file: SpanFile) -> dict[str, Document]:
    by_id = any(document.id is not None for document in file.documents)
    index: dict[str, Document] = {}
    for document in file.documents:
        key = document.id if by_id else document.position
        if key is None:
            raise file.records.error("has a record with no id, among others with one", "Give it one.", document.place)
        if (first := index.setdefault(str(key), document)) is not document:
            cause = f"has one id twice, here and at {file.records.place(first.place)}"
            fix = "Write one record a document, or name a key that is unique with --sentence-column."
            raise file.records.error(cause, fix, document.place)
    return index
