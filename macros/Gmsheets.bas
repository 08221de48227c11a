Attribute VB_Name = "Gmsheets"
' The buttons of a gmsheets battle. All of the work is done in Python.
' "gmsheets doctor --fix" rewrites this module, so keep your own macros in another.
Option Explicit

Private busy As Boolean
Private lastAction As String
Private lastFinish As Single
Private copiedPost As String
Private copiedPart As Long

Public Sub GmCheck()
    GmRun "check"
End Sub

Public Sub GmAttempt()
    GmRun "attempt"
End Sub

Public Sub GmResolve()
    GmRun "resolve"
End Sub

Public Sub GmCopyPost()
    GmRun "copy_post"
End Sub

Public Sub GmUndo()
    GmRun "undo"
End Sub

Public Sub GmPasteOrders()
    GmRun "paste_orders"
End Sub

Public Sub GmLoadTurnSheet()
    GmRun "load_turn_sheet"
End Sub

Public Sub GmTurnSheets()
    GmRun "turn_sheets"
End Sub

Public Sub GmMap()
    GmRun "map"
End Sub

Public Sub GmOdds()
    GmRun "odds"
End Sub

Public Sub GmPostAgain()
    GmRun "post_again"
End Sub

Public Sub GmPrivatePost()
    GmRun "private_post"
End Sub

Public Sub GmRemind()
    GmRun "remind"
End Sub

Public Sub GmStatistics()
    GmRun "statistics"
End Sub

Public Sub GmHistory()
    GmRun "history"
End Sub

Public Sub GmRevealDice()
    GmRun "reveal_dice"
End Sub

Public Sub GmPasteShips()
    GmRun "paste_ships"
End Sub

Public Sub GmImportTables()
    GmRun "import_tables"
End Sub

Public Sub GmRename()
    GmRun "rename"
End Sub

Public Sub GmNextBattle()
    GmRun "next_battle"
End Sub

Public Sub GmSelfTest()
    GmRun "self_test"
End Sub

' On Windows, RunPython waits for Python, so Excel's modes can be put back even if Python was killed.
' On macOS it does not wait, so only the time tells the second half of a double click.
Private Sub GmRun(ByVal action As String)
    Const advice As String = " Close the workbook, and run this in a terminal: gmsheets doctor --fix WORKBOOK"
    Dim oldMode As Long, oldEvents As Boolean
    If busy Then Exit Sub
    If action = lastAction And Abs(Timer - lastFinish) < 1 Then Exit Sub
    busy = True
    oldMode = Application.Calculation
    oldEvents = Application.EnableEvents
    On Error GoTo failed
    #If Mac Then
    #Else
        If Not FileExists(GetConfig("INTERPRETER_WIN")) Then
            MsgBox "The buttons are linked to a Python that is not on this computer." & advice, vbExclamation, "gmsheets"
            GoTo finished
        End If
    #End If
    RunPython "import gmsheets.excel; gmsheets.excel.click('" & action & "')"
    GoTo finished
failed:
    MsgBox "Python could not be started: " & Err.Description & advice, vbExclamation, "gmsheets"
    Resume finished
finished:
    busy = False
    lastAction = action
    lastFinish = Timer
    On Error Resume Next
    Application.ScreenUpdating = True
    Application.EnableEvents = oldEvents
    If Application.Calculation <> oldMode Then Application.Calculation = oldMode
End Sub

' Python calls the functions below for what xlwings cannot do alike on Windows and macOS.

Public Function GmObstacle(ByVal sheetName As String) As String
    GmObstacle = "none"
    If ThisWorkbook.Worksheets(sheetName).FilterMode Then GmObstacle = "filtered"
    If ThisWorkbook.Worksheets(sheetName).ProtectContents Then GmObstacle = "protected"
End Function

Public Function GmIsReadOnly() As Boolean
    GmIsReadOnly = ThisWorkbook.ReadOnly
End Function

Public Function GmHasMergedCells(ByVal sheetName As String, ByVal address As String) As Boolean
    Dim merged As Variant
    merged = ThisWorkbook.Worksheets(sheetName).Range(address).MergeCells
    If IsNull(merged) Then GmHasMergedCells = True Else GmHasMergedCells = merged
End Function

' "row,column,text" for each error cell of a range of two or more cells, counted from its corner.
Public Function GmErrorCells(ByVal sheetName As String, ByVal address As String) As String
    Dim area As Range, values As Variant, r As Long, c As Long, found As String
    Set area = ThisWorkbook.Worksheets(sheetName).Range(address)
    values = area.Value2
    For r = 1 To UBound(values, 1)
        For c = 1 To UBound(values, 2)
            If IsError(values(r, c)) Then found = found & r & "," & c & "," & area.Cells(r, c).Text & "|"
        Next c
    Next r
    GmErrorCells = found & "|"
End Function

' "row,column,all" or "row,column,part" for each cell of a range whose text is struck out.
Public Function GmStruckCells(ByVal sheetName As String, ByVal address As String) As String
    Dim area As Range, cell As Range, struck As Variant, found As String
    Set area = ThisWorkbook.Worksheets(sheetName).Range(address)
    GmStruckCells = "|"
    struck = area.Font.Strikethrough
    If Not IsNull(struck) Then
        If Not struck Then Exit Function
    End If
    For Each cell In area.Cells
        struck = cell.Font.Strikethrough
        If IsNull(struck) Then
            found = found & cell.Row & "," & cell.Column & ",part|"
        ElseIf struck Then
            found = found & cell.Row & "," & cell.Column & ",all|"
        End If
    Next cell
    GmStruckCells = found & "|"
End Function

Public Function GmShowRows(ByVal sheetName As String, ByVal first As Long, ByVal last As Long) As Boolean
    ThisWorkbook.Worksheets(sheetName).Range(first & ":" & last).EntireRow.Hidden = False
    GmShowRows = True
End Function

' The columns come as "header|width|header|width".
Public Function GmAddSheet(ByVal title As String, ByVal after As String, ByVal columnList As String, ByVal fontName As String) As Boolean
    Dim added As Worksheet, parts As Variant, i As Long
    Set added = ThisWorkbook.Worksheets.Add(, ThisWorkbook.Worksheets(after))
    added.Name = title
    parts = Split(columnList, "|")
    For i = 1 To (UBound(parts) + 1) \ 2
        added.Columns(i).ColumnWidth = CLng(parts(2 * i - 1))
        added.Columns(i).Font.Name = fontName
        added.Cells(1, i).Value = parts(2 * i - 2)
        added.Cells(1, i).Font.Bold = True
    Next i
    GmAddSheet = True
End Function

Public Function GmLength(ByVal text As String) As Long
    GmLength = Len(text)
End Function

Public Function GmGoTo(ByVal sheetName As String, ByVal address As String) As Boolean
    GmGoTo = ThisWorkbook.Worksheets(sheetName).Visible = xlSheetVisible
    If GmGoTo Then
        ThisWorkbook.Activate
        ThisWorkbook.Worksheets(sheetName).Activate
        ThisWorkbook.Worksheets(sheetName).Range(address).Select
    End If
End Function

Public Function GmSaveCopy(ByVal fileName As String) As Boolean
    ThisWorkbook.SaveCopyAs fileName
    GmSaveCopy = True
End Function

Public Function GmMessage(ByVal prompt As String, ByVal isQuestion As Boolean) As Boolean
    GmMessage = MsgBox(prompt, IIf(isQuestion, vbYesNo, vbOKOnly), "gmsheets") = vbYes
End Function

Public Function GmAsk(ByVal prompt As String, ByVal suggestion As String) As String
    GmAsk = ">" & InputBox(prompt, "gmsheets", suggestion)
End Function

Public Function GmPickFiles() As String
    Dim picked As Variant
    #If Mac Then
        picked = Application.GetOpenFilename()
    #Else
        picked = Application.GetOpenFilename("Tables and posts (*.xlsx;*.csv;*.txt),*.xlsx;*.csv;*.txt", 1, "gmsheets", , True)
    #End If
    If IsArray(picked) Then
        GmPickFiles = ">" & Join(picked, vbLf)
    ElseIf VarType(picked) = vbString Then
        GmPickFiles = ">" & picked
    Else
        GmPickFiles = ">"
    End If
End Function

' Each click of Copy post takes the next part, and a new post starts again from its first.
Public Function GmNextPart(ByVal post As String, ByVal parts As Long) As Long
    If post <> copiedPost Then copiedPart = 0
    copiedPost = post
    copiedPart = copiedPart Mod parts + 1
    GmNextPart = copiedPart
End Function
