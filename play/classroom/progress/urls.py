from django.urls import path

from play.classroom.progress import report_views, views

in_a_class = [
    path("report/", report_views.report, name="report"),
    path("report.csv", report_views.download, name="report-csv"),
    path("answers.csv", report_views.download_answers, name="answers-csv"),
    path("progress/", views.progress, name="progress"),
    path("parents/", views.parents, name="parents"),
    path("certificates/", views.certificates, name="certificates"),
    path("weak-facts/", views.weak_facts_sheet, name="weak-facts"),
]
