from django.urls import path

from play.classroom.progress import report_views, views

urlpatterns = [path("teacher/pupils.csv", views.all_pupils_sheet, name="all-pupils-csv")]

in_a_class = [
    path("report/", report_views.report, name="report"),
    path("report.csv", report_views.download, name="report-csv"),
    path("report.xlsx", report_views.download_workbook, name="report-xlsx"),
    path("answers.csv", report_views.download_answers, name="answers-csv"),
    path("progress/", views.progress, name="progress"),
    path("steps/", views.steps, name="steps"),
    path("steps.xlsx", views.steps_workbook, name="steps-xlsx"),
    path("pupils.csv", views.pupils_sheet, name="pupils-csv"),
    path("parents/", views.parents, name="parents"),
    path("parents/notes/", views.save_notes, name="parents-notes"),
    path("certificates/", views.certificates, name="certificates"),
    path("weak-facts/", views.weak_facts_sheet, name="weak-facts"),
]
