from pathlib import Path

from django.contrib.staticfiles import finders

from buracowise.operations.static_files import is_our_source, without_comments


def test_comments_go_and_code_stays_on_its_line():
    source = b'// Why.\n/**\n * What.\n */\n  go("//x", 1 /* b */);\n  /** @type {B} */ (b).c();\n'
    assert without_comments(source) == b'\n\n\n\ngo("//x", 1 /* b */);\n (b).c();\n'


def test_licences_stay_in_other_peoples_files():
    assert not is_our_source("games/proof/vendor/noble-hashes.3daae83f8.js")
    assert is_our_source("games/table.9ad96992cabb.js")


def test_no_string_of_ours_spans_lines_where_part_of_it_could_be_taken_for_a_comment():
    sources = [
        Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
        if is_our_source(name)
    ]
    assert len(sources) > 50
    for path in sources:
        for line in without_comments(path.read_bytes()).splitlines():
            assert line.count(b"`") % 2 == 0, (path, line)
            assert not line.endswith(b"\\"), (path, line)
