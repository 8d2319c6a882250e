from pypdf import PdfReader

from setupgen.draw.svg import Page
from setupgen.store.outputs import Outputs


def test_a_long_book_has_all_its_pages_and_bookmarks_in_order():
    pages = []
    for number in range(90):
        pages.append(page := Page("a4", landscape=bool(number % 2), title="Long"))
        page.text(f"Page {number}", 20, 20, 5)
        page.bookmarks = [(1, f"Part {number}")] * (number % 30 == 0) + [(2, f"Leaf {number}")]
    batches = []

    def run(job, tasks):
        batches.extend(map(len, tasks))
        return map(job, tasks)

    Outputs(["a.pdf"], run=run).book([page.finished() for page in pages])
    book = PdfReader("a.pdf")
    assert batches == [40, 40, 10]
    assert [page.extract_text().strip() for page in book.pages] == [f"Page {n}" for n in range(90)]
    assert [it.title for it in book.outline[::2]] == ["Part 0", "Part 30", "Part 60"]
    assert [book.get_destination_page_number(it) for it in book.outline[3]] == list(range(30, 60))
    assert book.metadata.title == "Long"
