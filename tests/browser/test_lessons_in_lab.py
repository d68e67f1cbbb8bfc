import build_lessons
import pytest

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("source", build_lessons.sources(), ids=lambda path: path.stem)
def test_a_lesson_opens_and_runs(lab, source, expect):
    with lab.open(f"{source.stem}.ipynb") as notebook:
        page = notebook.page
        expect(page.locator(".jp-OutputArea img").first).to_be_attached()
        assert "model not found" not in page.locator(".jp-Notebook").inner_text()
        notebook.run_all()
        for widget in page.locator(".mazelab").all():
            widget.scroll_into_view_if_needed()
            expect(widget.locator(".mazelab-caption, .mazelab-prompt")).not_to_be_empty()
        assert notebook.errors() == []
