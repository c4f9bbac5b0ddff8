"""The fixtures notice what they promise to."""


def test_an_error_in_the_page_is_a_fault(page, faults):
    page.evaluate("console.error('Out of ink')")
    assert len(faults.unexpected()) == 1
    faults.allow("Out of ink")


def test_the_studio_works_in_the_tests_own_folder(studio):
    made = studio.page.request.post(f"{studio.start()}api/new", data={"language": "sv"}).json()
    assert made["text"] == studio.text("spelkväll.yaml")
