import pytest

pytestmark = pytest.mark.browser

ALIVE = (
    "(__import__('gc').collect() and 0) + len(ipywidgets.widgets.widget._instances), "
    "sum(type(each).__name__ == 'Trace' for each in __import__('gc').get_objects())"
)


def test_running_cells_again_frees_their_old_widgets_and_no_others(lab, expect):
    cells = [
        "import ipywidgets, mazelab as ml\nmaze = ml.Maze.parse('S.G')",
        "ml.step(ml.flood_fill, maze)",
        "ml.step(ml.flood_fill, maze)",
        "ml.check(lambda maze: set(), 'flood_fill')",
    ]
    with lab.run(*cells) as notebook:
        counts = []
        for _ in range(4):
            notebook.run_all()
            counts.append(notebook.evaluate(ALIVE))
        assert counts[-1] == counts[-2] == counts[-3]
        for number in range(3):
            stepper = notebook.widget(number)
            stepper.press("Last")
            expect(stepper.caption).to_contain_text("returns")
        assert notebook.errors() == []


def test_a_saved_notebook_reopens_with_pictures_and_keeps_other_widgets(lab, expect):
    cells = (
        "import mazelab as ml; ml.walk(ml.Maze.parse('S.G'))",
        "import ipywidgets as w; w.Text()",
    )
    with lab.run(*cells) as notebook:
        notebook.command("docmanager:save")
        notebook.widget(0).press("Last")
        expect(notebook.widget(0).caption).to_contain_text("This is the goal")
        name = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    assert (lab.folder / name).read_text().count("widget-view") == 1
    with lab.open(name) as notebook:
        expect(notebook.page.locator(".jp-OutputArea img")).to_have_count(1)
