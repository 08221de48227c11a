"""Dialogs that LibreOffice has no ready one for. Sizes are in its dialog units. Each gives blank if it is cancelled."""

from __future__ import annotations

from typing import Any

_WIDTH = 220
_MARGIN = 8
_QUESTION_HEIGHT = 22
_LINE = 13
_BUTTON_WIDTH = 50
_OK = 1
_CANCEL = 2


def ask(service: Any, parent: Any, question: str, suggestion: str) -> str:
    dialog = _dialog(service, parent, question, "Edit", _LINE, Text=suggestion)
    try:
        return str(dialog.getControl("answer").Text) if dialog.execute() else ""
    finally:
        dialog.dispose()


def choose(service: Any, parent: Any, question: str, options: list[str]) -> str:
    dialog = _dialog(service, parent, question, "ListBox", _LINE * 5)
    answer = dialog.getControl("answer")
    answer.addItems(options, 0)
    answer.selectItemPos(0, True)
    try:
        return str(answer.SelectedItem) if dialog.execute() else ""
    finally:
        dialog.dispose()


def _dialog(service: Any, parent: Any, question: str, kind: str, height: int, **properties: Any) -> Any:
    """The question, a control of that kind for the answer, OK and Cancel."""
    answer_top = _MARGIN + _QUESTION_HEIGHT
    buttons_top = answer_top + height + _MARGIN
    inner_width = _WIDTH - 2 * _MARGIN
    model = service("com.sun.star.awt.UnoControlDialogModel")
    model.Title = "gmsheets"
    model.Width = _WIDTH
    model.Height = buttons_top + _LINE + _MARGIN
    _add(
        model,
        "question",
        "FixedText",
        (_MARGIN, _MARGIN, inner_width, _QUESTION_HEIGHT),
        Label=question,
        MultiLine=True,
    )
    _add(model, "answer", kind, (_MARGIN, answer_top, inner_width, height), **properties)
    for name, role, from_right in (("OK", _OK, 2), ("Cancel", _CANCEL, 1)):
        box = (_WIDTH - from_right * (_BUTTON_WIDTH + _MARGIN), buttons_top, _BUTTON_WIDTH, _LINE)
        _add(model, name, "Button", box, Label=name, PushButtonType=role, DefaultButton=role == _OK)
    dialog = service("com.sun.star.awt.UnoControlDialog")
    dialog.setModel(model)
    dialog.setVisible(False)
    dialog.createPeer(parent.Toolkit, parent)
    _centre(dialog, parent)
    dialog.getControl("answer").setFocus()
    return dialog


def _add(model: Any, name: str, kind: str, box: tuple[int, int, int, int], **properties: Any) -> None:
    control = model.createInstance(f"com.sun.star.awt.UnoControl{kind}Model")
    control.PositionX, control.PositionY, control.Width, control.Height = box
    for key, value in properties.items():
        setattr(control, key, value)
    model.insertByName(name, control)


def _centre(dialog: Any, parent: Any) -> None:
    only_position = 3
    left = (parent.PosSize.Width - dialog.PosSize.Width) // 2
    top = (parent.PosSize.Height - dialog.PosSize.Height) // 2
    dialog.setPosSize(left, top, 0, 0, only_position)
